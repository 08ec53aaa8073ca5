# A fatal signal in a thread that termination kills, after main exits.
# rules: termination.signal-while-waiting exit.signal exit.late-steps exit.system-exit-status
# requires: Thread sleep ObjectSpace.define_finalizer Process.kill exit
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
exit 3
