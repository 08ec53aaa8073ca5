# A built-in method can be put aside and put back.
# rules: dispatch.alias
class String
  alias saved upcase
  def upcase
    :replaced
  end
end

p "a".upcase
class String
  alias upcase saved
  remove_method :saved
end

p "a".upcase
