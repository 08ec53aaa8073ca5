# Retry in a body's rescue clause reruns the body and nothing before it.
# rules: class.body-unwinding class.inherited
class Base
  def self.inherited(_)
    puts "inherited"
  end
end

class Box < Base
  tries = (tries || 0) + 1
  p tries
  raise "again" if tries < 3
rescue RuntimeError
  retry
end
