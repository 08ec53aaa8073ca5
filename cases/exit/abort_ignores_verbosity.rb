# abort writes its message although warnings are off.
# rules: exit.abort
# requires: abort
$VERBOSE = nil
$stderr = $stdout
abort "stopped"
