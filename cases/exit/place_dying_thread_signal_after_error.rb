# A SignalException in a thread that termination kills, after main fails.
# rules: exit.signal exit.late-steps exit.failure
# requires: Thread sleep ObjectSpace.define_finalizer SignalException
# generator: cases/exit/_generators/places.py
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
thread = Thread.new do
  sleep
ensure
  begin
    raise SignalException, "HUP"
  ensure
    puts "ensure"
  end
  puts "goes on"
end
Thread.pass until thread.stop?
raise TypeError
