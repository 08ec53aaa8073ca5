# The report comes after handlers and dying threads and before finalizers.
# rules: termination.error-report-time
# requires: at_exit Thread ObjectSpace.define_finalizer sleep
# stderr: in handler\s+in thread\s+.*main failure[\s\S]*in finalizer
at_exit { $stderr.puts "in handler" }
thread = Thread.new do
  sleep
ensure
  $stderr.puts "in thread"
end
Thread.pass until thread.stop?
ObjectSpace.define_finalizer($kept = Object.new, proc { $stderr.puts "in finalizer" })
raise "main failure"
