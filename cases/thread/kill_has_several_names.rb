# terminate, exit and Thread.kill all kill.
# rules: thread.kill
# requires: Thread sleep
[->(t) { t.terminate }, ->(t) { t.exit }, ->(t) { Thread.kill(t) }].each do |stop|
  thread = Thread.new { sleep }
  Thread.pass until thread.stop?
  p stop.call(thread).join.status
end
