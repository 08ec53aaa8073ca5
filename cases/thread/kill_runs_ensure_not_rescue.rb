# A kill passes every rescue and runs every ensure, on the dying thread.
# rules: thread.kill
# requires: Thread sleep error_global
def wait
  sleep
rescue Exception
  puts "never"
ensure
  p [:inner, $!, Thread.current == Thread.main]
end
thread = Thread.new do
  wait
ensure
  puts "outer"
end
Thread.pass until thread.stop?
p thread.kill.value
