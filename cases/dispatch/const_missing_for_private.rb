# A private constant sends a scoped reference to the hook.
# rules: dispatch.const-missing
# requires: Module#private_constant
class Box
  LIMIT = 1
  private_constant :LIMIT
  def self.const_missing(name)
    [:missing, name]
  end
  p LIMIT
end

p Box::LIMIT
