"""`doctor`."""

import asyncio

from api.cli.progress import wait_for_the_judge
from gm.base.language import _
from gm.base.text import printable
from gm.keeper.judge_chooser import Bench
from gm.settings import Settings
from gm.tools.doctor import Finding, check_database, check_encoder, check_model, check_packs


def run_checks(settings: Settings, *, fetch: bool) -> int:
    healthy = [_report(check_database(settings)), _report(check_packs(settings))]
    bench = Bench(settings)
    if fetch and not bench.supply.off:
        wait_for_the_judge(bench.supply)
    healthy.append(_report(check_encoder(bench.supply)))
    healthy += map(_report, asyncio.run(check_model(settings, bench)))
    return 0 if all(healthy) else 1


def _report(finding: Finding) -> bool:
    mark = _("ok") if finding.healthy else _("FAILED")
    print(printable(f"{mark:<8}{finding.subject}: {finding.found}"), flush=True)
    if finding.fix:
        print(f"{'':<8}{finding.fix}")
    return finding.healthy
