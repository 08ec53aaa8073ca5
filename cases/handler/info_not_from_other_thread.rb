# The exception that ended another thread is not in $!.
# rules: handler.error-info
# requires: at_exit Thread
Thread.report_on_exception = false
at_exit { p $! }
thread = Thread.new { raise "elsewhere" }
Thread.pass while thread.alive?
