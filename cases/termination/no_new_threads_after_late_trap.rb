# A trap that runs during the finalizers cannot start a thread, nor can the code after it.
# rules: termination.no-new-threads
# requires: Thread trap Process.kill ObjectSpace.define_finalizer
def try_thread
  Thread.new {}.join
  puts "started"
rescue ThreadError
  puts "refused"
end
trap("USR1") do
  try_thread
  raise "trapped"
end
KEPT = Object.new
ObjectSpace.define_finalizer(KEPT) do
  Process.kill("USR1", Process.pid)
  sleep
rescue RuntimeError
  try_thread
end
