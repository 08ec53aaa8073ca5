# Process.abort behaves as abort.
# rules: exit.functions
# requires: at_exit abort Process
# stderr: stopped
at_exit { p $!.message }
Process.abort "stopped"
