# A class can watch the singleton methods of all its instances.
# rules: class.singleton-method-hooks
class Box
  def singleton_method_removed(name)
    p [:removed, name]
  end

  def singleton_method_undefined(name)
    p [:undefined, name]
  end
end

class << Box.new
  def extra
  end
  remove_method :extra
  undef_method :to_s
end
