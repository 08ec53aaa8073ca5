# Return in a singleton body leaves the enclosing method, through ensure.
# rules: class.body-jumps
def peek(object)
  class << object
    return :from_body
  ensure
    puts "ensure"
  end
  :after
end

p peek(Object.new)
