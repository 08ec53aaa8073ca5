require_relative "second"
