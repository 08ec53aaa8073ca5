# A thread takes the global report setting when it is created.
# rules: thread.uncaught-error
# requires: Thread sleep
early = Thread.new { sleep }
Thread.report_on_exception = false
late = Thread.new { sleep }
p early.report_on_exception, late.report_on_exception
