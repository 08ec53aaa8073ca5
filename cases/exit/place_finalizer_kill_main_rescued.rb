# Killing main in a finalizer at exit, under rescue Exception.
# rules: termination.kill-of-the-dead exit.kill-main exit.late-steps exit.cancel
# requires: ObjectSpace.define_finalizer Thread
# editions: 3.1+
# generator: cases/exit/_generators/places.py
finalizer = proc do
  begin
    Thread.main.kill
  rescue Exception => error
    puts "rescued #{error.class}"
  end
  puts "goes on"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
ObjectSpace.define_finalizer($kept, proc { puts "next finalizer" })
puts "last line"
