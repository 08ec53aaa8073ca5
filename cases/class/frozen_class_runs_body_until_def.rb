# The body of a frozen class runs up to its first change.
# rules: class.frozen
class Box
end

Box.freeze
begin
  class Box
    puts "body"
    def size
    end
    puts "unreached"
  end
rescue FrozenError => e
  p e.class
end
