# Thread.new raises ThreadError in a thread that termination kills.
# rules: termination.no-new-threads
# requires: Thread sleep
thread = Thread.new do
  sleep
ensure
  begin
    Thread.new { puts "never" }
  rescue ThreadError => error
    puts error.message
  end
end
Thread.pass until thread.stop?
