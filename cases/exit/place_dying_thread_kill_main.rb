# Killing main in a thread that termination kills.
# rules: termination.kill-of-the-dead exit.kill-main exit.late-steps
# requires: Thread sleep ObjectSpace.define_finalizer
# editions: 3.1+
# generator: cases/exit/_generators/places.py
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
thread = Thread.new do
  sleep
ensure
  begin
    Thread.main.kill
  ensure
    puts "ensure"
  end
  puts "goes on"
end
Thread.pass until thread.stop?
puts "last line"
