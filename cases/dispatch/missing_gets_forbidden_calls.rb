# Private and protected calls from outside go to the hook.
# rules: dispatch.method-missing
class Box
  def method_missing(name)
    [:missing, name]
  end

  private def one
    1
  end

  protected def two
    2
  end
end

p Box.new.one, Box.new.two, Box.new.send(:one)
