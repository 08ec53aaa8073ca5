# A thread's stack overflow is an ordinary exception for its joiner.
# rules: thread.uncaught-error
# requires: Thread
def dive = dive
begin
  Thread.new { Thread.current.report_on_exception = false; dive }.join
rescue SystemStackError => e
  p e.class
end
