# exit! in a thread that termination kills, after main fails.
# rules: exit.immediate exit.failure
# requires: Thread sleep ObjectSpace.define_finalizer exit!
# generator: cases/exit/_generators/places.py
$stdout.sync = true
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
thread = Thread.new do
  sleep
ensure
  begin
    exit! 7
  ensure
    puts "ensure"
  end
  puts "goes on"
end
Thread.pass until thread.stop?
raise TypeError
