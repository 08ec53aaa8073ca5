# A stack overflow in a thread that termination kills.
# rules: exit.failure exit.late-steps
# requires: Thread sleep ObjectSpace.define_finalizer
# generator: cases/exit/_generators/places.py
def descend = descend
ObjectSpace.define_finalizer($kept = Object.new, proc { puts "finalizer" })
thread = Thread.new do
  sleep
ensure
  begin
    descend
  ensure
    puts "ensure"
  end
  puts "goes on"
end
Thread.pass until thread.stop?
puts "last line"
