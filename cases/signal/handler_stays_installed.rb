# A handler is not reset by being used.
# rules: signal.trap-handler
# requires: Thread trap Process.kill
count = 0
trap("USR1") { count += 1 }
3.times do |sent|
  Process.kill("USR1", Process.pid)
  Thread.pass until count > sent
end
p count
