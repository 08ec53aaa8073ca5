# An error in a thread that termination kills, after main exits.
# rules: exit.failure exit.late-steps exit.system-exit-status
# requires: Thread sleep ObjectSpace.define_finalizer exit
# generator: cases/exit/_generators/places.py
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
thread = Thread.new do
  sleep
ensure
  begin
    raise IndexError
  ensure
    puts "ensure"
  end
  puts "goes on"
end
Thread.pass until thread.stop?
exit 3
