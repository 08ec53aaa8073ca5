# A def that runs in two classes reads a different constant in each.
# rules: dispatch.constant-cache
module One
  class Box
    LIMIT = 1
  end
end

module Two
  class Box
    LIMIT = 2
  end
end

[One, Two].each do |home|
  class home::Box
    class << self
      def read
        LIMIT
      end
    end
  end
end

2.times { p One::Box.read, Two::Box.read }
