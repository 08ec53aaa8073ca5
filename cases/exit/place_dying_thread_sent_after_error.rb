# A fatal signal in a thread that termination kills, after main fails.
# rules: termination.signal-while-waiting exit.signal exit.late-steps exit.failure
# requires: Thread sleep ObjectSpace.define_finalizer Process.kill
# editions: 3.1+
# generator: cases/exit/_generators/places.py
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
thread = Thread.new do
  sleep
ensure
  begin
    Process.kill("HUP", Process.pid)
    sleep
  ensure
    puts "ensure"
  end
  puts "goes on"
end
Thread.pass until thread.stop?
raise TypeError
