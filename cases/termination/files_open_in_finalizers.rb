# A file is still open in dying threads and finalizers.
# rules: termination.output-flushed
# requires: Thread ObjectSpace.define_finalizer sleep File
file = File.open("log", "w")
thread = Thread.new do
  sleep
ensure
  file.write "thread "
end
Thread.pass until thread.stop?
finalizer = proc do
  file.write "finalizer"
  file.flush
  puts File.read("log")
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
