# Killing main in a finalizer at exit.
# rules: termination.kill-of-the-dead exit.kill-main exit.late-steps
# requires: ObjectSpace.define_finalizer Thread
# editions: 3.1+
# generator: cases/exit/_generators/places.py
finalizer = proc do
  begin
    Thread.main.kill
  ensure
    puts "ensure"
  end
  puts "goes on"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
ObjectSpace.define_finalizer($kept, proc { puts "next finalizer" })
puts "last line"
