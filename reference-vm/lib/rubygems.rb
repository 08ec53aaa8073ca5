# The part of RubyGems that running programs use: it finds the gems that are installed under GEM_HOME and GEM_PATH, and
# puts them on the load path. It installs nothing.
module Gem
  class Exception < RuntimeError; end

  class LoadError < ::LoadError
    attr_accessor :name, :requirement
  end

  class MissingSpecError < LoadError; end
  class MissingSpecVersionError < MissingSpecError; end

  # Numbers and words between dots. A word makes it a prerelease, which comes before the release.
  class Version
    include Comparable

    def self.correct?(text) = text.to_s.match?(/\A\s*(\d+(\.[0-9a-zA-Z]+)*(-[0-9a-zA-Z.-]+)?)?\s*\z/)
    def self.create(version) = Version === version ? version : new(version)

    attr_reader :version, :segments
    alias to_s version

    def initialize(text)
      raise ArgumentError, "Malformed version number string #{text}" unless Version.correct?(text)
      text = text.to_s.strip
      @version = (text.empty? ? "0" : text.split("-").join(".pre.")).freeze
      @segments = @version.split(/\.|(?<=\d)(?=[a-zA-Z])|(?<=[a-zA-Z])(?=\d)/)
                          .map { |segment| segment.match?(/\A\d/) ? segment.to_i : segment }.freeze
    end

    def prerelease? = @segments.any?(String)
    def release = prerelease? ? Version.new(numbers.join(".")) : self
    def inspect = "#<Gem::Version #{@version.inspect}>"
    def hash = canonical_segments.hash
    def eql?(other) = Version === other && @version == other.version

    # The first version that `~> self` does not allow.
    def bump
      *leading, last = numbers.size > 1 ? numbers[0...-1] : numbers
      Version.new([*leading, last + 1].join("."))
    end

    def canonical_segments
      [numbers, @segments.drop(numbers.size)].flat_map { |part| part.reverse.drop_while { |segment| segment == 0 }.reverse }
    end

    def <=>(other)
      other = Version.new(other) if String === other && Version.correct?(other)
      return nil unless Version === other
      mine = canonical_segments
      theirs = other.canonical_segments
      [mine.size, theirs.size].max.times do |index|
        left = mine.fetch(index, 0)
        right = theirs.fetch(index, 0)
        return (left <=> right) || (String === left ? -1 : 1) unless left == right
      end
      0
    end

    private def numbers = @segments.take_while { |segment| Integer === segment }
  end

  # Conditions on a version, such as "~> 1.2", all of which must hold.
  class Requirement
    class BadRequirementError < ArgumentError; end

    def self.default = new
    def self.create(*conditions) = Requirement === conditions[0] ? conditions[0] : new(*conditions)

    def self.parse(condition)
      text = condition.to_s.strip
      operator = %w[>= <= != ~> = > <].find { |candidate| text.start_with?(candidate) }
      version = text.delete_prefix(operator || "")
      raise BadRequirementError, "Illformed requirement [#{condition.inspect}]" if version.empty? || !Version.correct?(version)
      [operator || "=", Version.new(version)]
    end

    attr_reader :requirements

    def initialize(*conditions)
      conditions = conditions.flatten.compact.uniq
      @requirements = (conditions.empty? ? [">= 0"] : conditions).map { |condition| Requirement.parse(condition) }
    end

    def satisfied_by?(version)
      @requirements.all? do |operator, bound|
        case operator
        when "=" then version == bound
        when "~>" then version >= bound && version.release < bound.bump
        else version.public_send(operator, bound)
        end
      end
    end
    alias === satisfied_by?
    alias =~ satisfied_by?

    def to_s = @requirements.map { |condition| condition.join(" ") }.join(", ")
  end

  Dependency = Struct.new(:name, :requirement)

  # What an installed gem's .gemspec file says of it.
  class Specification
    def self.load(path)
      specification = eval(File.read(path), TOPLEVEL_BINDING.dup, path)
      specification.loaded_from = path
      specification
    rescue SyntaxError, StandardError => error
      warn "Invalid gemspec in [#{path}]: #{error.message}"
    end

    # Those of one name are in order from the newest.
    def self.to_a
      @by_path ||= {}
      @by_path[Gem.path] ||= Gem.path.flat_map { |home| Dir.glob("specifications/*.gemspec", base: home).map { |file| File.join(home, file) } }
                                .filter_map { |path| load(path) }
                                .sort_by(&:version).reverse
    end

    def self.find_all_by_name(name, *conditions)
      requirement = Requirement.create(*conditions)
      to_a.select { |found| found.name == name && requirement.satisfied_by?(found.version) }
    end

    def self.find_by_name(name, *conditions)
      matches = find_all_by_name(name, *conditions)
      return matches.find { |found| !found.version.prerelease? } || matches.first unless matches.empty?
      kind = find_all_by_name(name).empty? ? MissingSpecError : MissingSpecVersionError
      error = kind.new("Could not find '#{name}' (#{Requirement.create(*conditions)}) among #{to_a.size} total gem(s)")
      error.name = name
      raise error
    end

    attr_reader :version, :dependencies
    attr_accessor :name, :require_paths, :loaded_from, :authors, :autorequire, :bindir, :cert_chain, :date, :description,
                  :email, :executables, :extensions, :extra_rdoc_files, :files, :homepage, :installed_by_version,
                  :licenses, :metadata, :original_platform, :platform, :post_install_message, :rdoc_options,
                  :required_ruby_version, :required_rubygems_version, :requirements, :rubyforge_project,
                  :rubygems_version, :specification_version, :summary, :test_files
    alias runtime_dependencies dependencies

    def initialize
      @require_paths = ["lib"]
      @dependencies = []
      yield self if block_given?
    end

    def version=(version)
      @version = Version.create(version)
    end

    def add_dependency(name, *conditions) = @dependencies << Dependency.new(name, Requirement.new(*conditions))
    alias add_runtime_dependency add_dependency

    # Running a gem does not need these.
    def add_development_dependency(*) = nil

    def full_name = File.basename(@loaded_from, ".gemspec")
    def gem_dir = File.expand_path("../../gems/#{full_name}", @loaded_from)
    alias full_gem_path gem_dir

    def full_require_paths = @require_paths.map { |folder| File.expand_path(folder, gem_dir) }

    def contains_requirable_file?(feature)
      full_require_paths.any? { |folder| File.file?("#{folder}/#{feature.delete_suffix(".rb")}.rb") }
    end

    # A dependency that is not installed may be part of a standard library on the load path, so it is left to `require`.
    def activate
      Gem.loaded_specs[@name] = self
      @dependencies.each do |dependency|
        Gem.activate(dependency.name, dependency.requirement) if Specification.to_a.any? { |found| found.name == dependency.name }
      end
      $LOAD_PATH.concat(full_require_paths)
      true
    rescue LoadError
      Gem.loaded_specs.delete(@name)
      raise
    end
  end

  @loaded_specs = {}

  class << self
    attr_reader :loaded_specs

    def dir = ENV["GEM_HOME"]
    def path = [*ENV["GEM_PATH"]&.split(":"), *dir].reject(&:empty?).map { |home| File.expand_path(home) }.uniq
    def ruby = RbConfig.ruby
    def ruby_version = Version.new(RUBY_VERSION)
    def win_platform? = false
    def java_platform? = false

    # Kernel#gem. Returns false if the gem is active already.
    def activate(name, *conditions)
      active = @loaded_specs[name]
      return Specification.find_by_name(name, *conditions).activate unless active
      requirement = Requirement.create(*conditions)
      return false if requirement.satisfied_by?(active.version)
      raise LoadError, "can't activate #{name} (#{requirement}), already activated #{active.full_name}"
    end

    # For a `require` that has found nothing on the load path.
    def try_activate(feature)
      found = Specification.to_a.find { |gem| !@loaded_specs.key?(gem.name) && gem.contains_requirable_file?(feature) }
      found ? found.activate : false
    end

    def find_files(pattern)
      folders = $LOAD_PATH | Specification.to_a.flat_map(&:full_require_paths)
      folders.flat_map { |folder| Dir.glob("#{pattern}{,.rb}", base: folder).map { |file| File.join(folder, file) } }
             .select { |file| File.file?(file) }
    end
  end
end
