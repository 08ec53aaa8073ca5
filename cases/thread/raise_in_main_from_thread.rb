# Another thread can end the program by raising in the main thread.
# rules: thread.raise
# requires: Thread at_exit sleep error_global
at_exit { puts $!.message }
Thread.new { Thread.pass until $ready; Thread.main.raise "from thread" }
$ready = true
sleep
