# Reopening a class starts public again.
# rules: class.default-visibility
class Box
  private
  def hidden
  end
end

class Box
  def shown
  end
end

p Box.new.respond_to?(:hidden), Box.new.respond_to?(:shown)
