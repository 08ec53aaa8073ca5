# A SignalException in a thread that termination kills, under rescue Exception.
# rules: exit.signal exit.late-steps exit.cancel
# requires: Thread sleep ObjectSpace.define_finalizer SignalException
# generator: cases/exit/_generators/places.py
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
thread = Thread.new do
  sleep
ensure
  begin
    raise SignalException, "HUP"
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end
Thread.pass until thread.stop?
puts "last line"
