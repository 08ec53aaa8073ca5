# The last warning option wins, and -W0 silences warn.
# rules: init.warning-level
# requires: warn
# args: -w -W0
$stderr = $stdout
warn "never"
p $VERBOSE
