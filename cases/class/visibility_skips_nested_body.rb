# A nested body is public, and the outer private resumes after it.
# rules: class.default-visibility
class Box
  private
  class Part
    def inner
    end
  end

  def outer
  end
end

p Box::Part.new.respond_to?(:inner), Box.new.respond_to?(:outer)
