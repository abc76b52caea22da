"""Programs that use Tablekeeper from outside."""
