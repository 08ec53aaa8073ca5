# A killed thread runs its ensure clause and no rescue clause.
# rules: termination.threads-killed
# requires: Thread sleep
thread = Thread.new do
  sleep
rescue Exception
  puts "never"
ensure
  p $!
end
Thread.pass until thread.stop?
