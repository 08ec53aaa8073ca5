# Core iterators go on counting with the original operators.
# rules: dispatch.core-keeps-operators
class Integer
  def <(other)
    false
  end

  def +(other)
    100
  end
end
[:a, :b].each { |item| puts item }
[:c, :d].each_with_index { |item, index| puts "#{item}#{index}" }
