# An error passed on by join ends the main thread like its own.
# rules: thread.uncaught-error
# requires: Thread at_exit error_global
at_exit { puts $!.message }
Thread.new { raise "from thread" }.join
puts "never"
