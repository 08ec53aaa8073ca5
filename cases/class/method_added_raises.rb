# When the hook raises, the method stays defined.
# rules: class.method-hooks
class Box
  def self.method_added(_)
    raise "refused"
  end
end

begin
  class Box
    def size
      1
    end
  end
rescue RuntimeError => e
  p e.class
end

p Box.new.size
