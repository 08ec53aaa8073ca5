# A hook that sets the constant is called once, and only its first result is used.
# rules: dispatch.const-missing
class Box
  def self.const_missing(name)
    const_set(name, :stored)
    :returned
  end
end

3.times { p Box::LIMIT }
