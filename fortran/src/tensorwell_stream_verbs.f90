!> The client's procedures for streams.
module tensorwell_stream_verbs
  use, intrinsic :: iso_c_binding, only: c_bool, c_int32_t, c_loc, c_size_t
  use, intrinsic :: iso_fortran_env, only: int64
  use tensorwell_arguments, only: to_axis, to_seconds_or_default
  use tensorwell_base, only: refuse, succeeded, terminated, texts_of, trimmed, tw_string
  use tensorwell_c, only: c_text
  use tensorwell_connection, only: take_names
  use tensorwell_dataset_verbs, only: dataset_client
  use tensorwell_readers, only: tw_reader
  use tensorwell_stream_c, only: c_create_stream, c_delete_stream, c_describe_stream, c_finish_stream, c_open_reader, &
    c_open_writer, c_reader_options, c_stream_names, c_stream_settings, c_writer_options, tw_stream_info
  use tensorwell_writers, only: tw_writer
  implicit none
  private

  type, abstract, extends(dataset_client), public :: stream_client
  contains
    procedure :: open_writer, open_reader, create_stream, describe_stream, finish_stream, delete_stream, stream_names
  end type stream_client

  !> To C, zero is the default.
  integer, parameter :: NO_MIN_FILL = -1

  !> A stream's settings, and what they point at. It must be a target.
  type :: kept_settings
    type(c_stream_settings) :: c
    type(tw_string) :: policy
    type(c_text), allocatable :: groups(:)
  end type kept_settings

contains

  logical function to_settings(kept, policy, capacity, groups, members, min_fill, seed, sample_axis, stat, errmsg) result(ok)
    type(kept_settings), intent(inout), target :: kept
    character(*), intent(in), optional :: policy
    character(*), intent(in), optional, target :: groups(:)
    integer, intent(in), optional :: capacity, members, min_fill, seed, sample_axis
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    kept%c%policy = terminated(policy, kept%policy)
    if (present(capacity)) kept%c%capacity = capacity
    if (present(members)) kept%c%members = members
    if (present(min_fill)) kept%c%min_fill = merge(NO_MIN_FILL, min_fill, min_fill == 0)
    if (present(seed)) kept%c%seed = seed
    if (present(groups)) then
      kept%groups = texts_of(groups)
      kept%c%n_groups = size(groups, kind=c_size_t)
      if (size(groups) > 0) kept%c%groups = c_loc(kept%groups)
    end if
    kept%c%samples_are_rows = present(sample_axis)
    ok = .not. ((present(capacity) .and. kept%c%capacity == 0) .or. (present(members) .and. kept%c%members == 0))
    if (.not. ok) call refuse("capacity and members must be at least 1", stat, errmsg)
    if (ok .and. present(min_fill)) then
      ok = min_fill >= 0
      if (.not. ok) call refuse("min_fill cannot be negative", stat, errmsg)
    end if
    if (ok) ok = to_axis(sample_axis, kept%c%sample_axis, stat, errmsg)
  end function to_settings

  !> Ranks count from 0. To C, no ranks would mean one.
  logical function to_rank(rank, ranks, c_rank, c_ranks, stat, errmsg) result(ok)
    integer, intent(in), optional :: rank, ranks
    integer(c_int32_t), intent(inout) :: c_rank, c_ranks
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (present(rank)) c_rank = int(rank, c_int32_t)
    if (present(ranks)) c_ranks = int(ranks, c_int32_t)
    ok = c_ranks /= 0 .or. .not. present(ranks)
    if (.not. ok) call refuse("ranks must be at least 1", stat, errmsg)
  end function to_rank

  subroutine open_writer(self, writer, name, rank, ranks, member, resume, wait, policy, capacity, groups, members, &
      min_fill, seed, sample_axis, stat, errmsg)
    class(stream_client), intent(in) :: self
    type(tw_writer), intent(inout) :: writer
    character(*), intent(in) :: name
    integer, intent(in), optional :: rank, ranks
    character(*), intent(in), optional :: member
    logical, intent(in), optional :: resume
    class(*), intent(in), optional :: wait
    character(*), intent(in), optional :: policy
    character(*), intent(in), optional, target :: groups(:)
    integer, intent(in), optional :: capacity, members, min_fill, seed, sample_axis
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(kept_settings), target :: settings
    type(tw_string), target :: kept
    type(c_writer_options) :: options
    integer(int64) :: id

    if (.not. to_settings(settings, policy, capacity, groups, members, min_fill, seed, sample_axis, stat, errmsg)) return
    if (.not. to_seconds_or_default(wait, options%wait, stat, errmsg)) return
    if (.not. to_rank(rank, ranks, options%rank, options%ranks, stat, errmsg)) return
    options%settings = settings%c
    options%member = terminated(member, kept)
    if (present(resume)) options%resume = resume
    if (succeeded(c_open_writer(self%id, name, trimmed(name), options, id), stat, errmsg)) call writer%adopt(id)
  end subroutine open_writer

  subroutine open_reader(self, reader, name, group, rank, ranks, observe, skip_lost, wait, stat, errmsg)
    class(stream_client), intent(in) :: self
    type(tw_reader), intent(inout) :: reader
    character(*), intent(in) :: name
    character(*), intent(in), optional :: group
    integer, intent(in), optional :: rank, ranks
    logical, intent(in), optional :: observe, skip_lost
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(tw_string), target :: kept
    type(c_reader_options) :: options
    integer(int64) :: id

    if (.not. to_seconds_or_default(wait, options%wait, stat, errmsg)) return
    if (.not. to_rank(rank, ranks, options%rank, options%ranks, stat, errmsg)) return
    options%group = terminated(group, kept)
    if (present(observe)) options%observe = observe
    if (present(skip_lost)) options%skip_lost = skip_lost
    if (succeeded(c_open_reader(self%id, name, trimmed(name), options, id), stat, errmsg)) call reader%adopt(id)
  end subroutine open_reader

  !> Makes a stream, which its first writer otherwise does.
  subroutine create_stream(self, name, policy, capacity, groups, members, min_fill, seed, sample_axis, stat, errmsg)
    class(stream_client), intent(in) :: self
    character(*), intent(in) :: name
    character(*), intent(in), optional :: policy
    character(*), intent(in), optional, target :: groups(:)
    integer, intent(in), optional :: capacity, members, min_fill, seed, sample_axis
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(kept_settings), target :: settings

    if (.not. to_settings(settings, policy, capacity, groups, members, min_fill, seed, sample_axis, stat, errmsg)) return
    if (succeeded(c_create_stream(self%id, name, trimmed(name), settings%c), stat, errmsg)) return
  end subroutine create_stream

  !> Describes a stream and one of its reader groups: unless told, the one that lags most.
  subroutine describe_stream(self, name, info, group, stat, errmsg)
    class(stream_client), intent(in) :: self
    character(*), intent(in) :: name
    type(tw_stream_info), intent(inout) :: info
    character(*), intent(in), optional :: group
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    character(:), allocatable :: wanted

    wanted = ""
    if (present(group)) wanted = group
    if (succeeded(c_describe_stream(self%id, name, trimmed(name), wanted, trimmed(wanted), info), stat, errmsg)) return
  end subroutine describe_stream

  !> Admits no further member, so that the stream ends once those that it has have closed.
  subroutine finish_stream(self, name, stat, errmsg)
    class(stream_client), intent(in) :: self
    character(*), intent(in) :: name
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    if (succeeded(c_finish_stream(self%id, name, trimmed(name)), stat, errmsg)) return
  end subroutine finish_stream

  !> Drops a stream with its steps. One that is not there is no error.
  subroutine delete_stream(self, name, existed, stat, errmsg)
    class(stream_client), intent(in) :: self
    character(*), intent(in) :: name
    logical, intent(out), optional :: existed
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    logical(c_bool) :: found

    if (.not. succeeded(c_delete_stream(self%id, name, trimmed(name), found), stat, errmsg)) found = .false.
    if (present(existed)) existed = found
  end subroutine delete_stream

  !> The names of the streams that start with `prefix`, sorted.
  subroutine stream_names(self, prefix, found, stat, errmsg)
    class(stream_client), intent(in) :: self
    character(*), intent(in) :: prefix
    type(tw_string), allocatable, intent(out) :: found(:)
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer(int64) :: list
    integer(c_size_t) :: count

    if (succeeded(c_stream_names(self%id, prefix, trimmed(prefix), list, count), stat, errmsg)) then
      call take_names(list, count, found)
    end if
  end subroutine stream_names
end module tensorwell_stream_verbs
