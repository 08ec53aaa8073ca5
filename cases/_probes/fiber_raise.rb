# Fiber#raise, as distinct from the Kernel#raise that every object inherits.
raise "no Fiber#raise" unless Fiber.instance_methods(false).include?(:raise)
