# A handler is not a trap context, even when a trap ended the program.
# rules: handler.ordinary-code
# requires: at_exit exit trap Mutex Process sleep
at_exit { Mutex.new.synchronize { puts "locked" } }
trap("USR1") { exit }
Process.kill("USR1", Process.pid)
sleep
