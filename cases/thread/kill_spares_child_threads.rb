# Threads started by a killed thread live on.
# rules: thread.kill
# requires: Thread Queue sleep
gate = Queue.new
child = nil
parent = Thread.new { child = Thread.new { gate.pop }; sleep }
Thread.pass until child
parent.kill.join
gate << :alive
p child.value
