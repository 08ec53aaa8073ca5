# Only threads with report_on_exception write to $stderr.
# rules: thread.uncaught-error
# requires: Thread
class Sink
  def write(*) = $written = true
end
$stderr = Sink.new
[false, true].each do |setting|
  $written = false
  thread = Thread.new { Thread.current.report_on_exception = setting; raise "x" }
  Thread.pass while thread.alive?
  p $written
end
