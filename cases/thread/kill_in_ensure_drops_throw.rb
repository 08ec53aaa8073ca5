# A throw in flight never arrives when its ensure clause is killed.
# rules: thread.kill-inside-ensure
# requires: Thread catch sleep
thread = Thread.new do
  catch(:tag) do
    throw :tag
  ensure
    sleep
  end
  puts "never"
end
Thread.pass until thread.stop?
p thread.kill.value
