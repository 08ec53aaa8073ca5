# Handling an error within the ensure clause does not stop the kill.
# rules: thread.dying
# requires: Thread sleep
thread = Thread.new do
  begin
    sleep
  ensure
    (raise "local") rescue puts "rescued"
  end
  puts "never"
end
Thread.pass until thread.stop?
p thread.kill.value
