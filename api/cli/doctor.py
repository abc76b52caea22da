"""`doctor`."""

import asyncio

from api.cli.progress import wait_for_the_judge
from gm.base.language import _
from gm.base.text import printable
from gm.play import JudgeChooser
from gm.settings import Settings
from gm.tools.doctor import Finding, check_database, check_encoder, check_model, check_packs


def run_checks(settings: Settings, *, fetch: bool) -> int:
    healthy = [_report(check_database(settings)), _report(check_packs(settings))]
    chooser = JudgeChooser(settings)
    if fetch and not chooser.encoders.off:
        wait_for_the_judge(chooser.encoders)
    healthy.append(_report(check_encoder(chooser.encoders)))
    healthy += map(_report, asyncio.run(check_model(settings, chooser)))
    return 0 if all(healthy) else 1


def _report(finding: Finding) -> bool:
    mark = _("ok") if finding.healthy else _("FAILED")
    print(printable(f"{mark:<8}{finding.subject}: {finding.found}"), flush=True)
    if finding.fix:
        print(f"{'':<8}{finding.fix}")
    return finding.healthy
