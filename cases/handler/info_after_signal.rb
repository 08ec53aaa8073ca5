# $! is the SignalException when a signal ended the program.
# rules: handler.error-info
# requires: at_exit Process sleep
at_exit { p $!.class, $!.message }
Process.kill("HUP", Process.pid)
sleep
