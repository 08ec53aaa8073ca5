# A singleton body that runs for several objects reads each one's constant.
# rules: dispatch.constant-cache
class One
  LIMIT = 1
end

class Two
  LIMIT = 2
end

[One, One, Two].each do |kind|
  class << kind.new
    p LIMIT
  end
end
