# A throw to main's catch in a finalizer at exit.
# rules: exit.failure exit.late-steps
# requires: ObjectSpace.define_finalizer catch
# generator: cases/exit/_generators/places.py
catch(:out) do
  finalizer = proc do
    begin
      throw :out
    ensure
      puts "ensure"
    end
    puts "goes on"
  end
  ObjectSpace.define_finalizer($kept = Object.new, finalizer)
  ObjectSpace.define_finalizer($kept, proc { puts "next finalizer" })
end
puts "last line"
