!> The client's procedures for datasets and batches.
module tensorwell_dataset_verbs
  use, intrinsic :: iso_c_binding, only: c_int32_t, c_loc, c_size_t
  use, intrinsic :: iso_fortran_env, only: int64
  use tensorwell_arguments, only: call_options, tw_slice
  use tensorwell_base, only: refuse, succeeded, texts_of, trimmed
  use tensorwell_c, only: ACCESS_DESCRIBE, ACCESS_GET, ACCESS_TAKE, ACCESS_VIEW, c_outcome, c_text
  use tensorwell_dataset_c, only: c_dataset_version, &
    c_add_dataset, c_add_each, c_dataset_new, c_dataset_tensor_count, &
    c_read_dataset, c_read_many
  use tensorwell_lists, only: list_verbs
  use tensorwell_constants, only: TW_COLUMN_MAJOR, TW_OK
  use tensorwell_datasets, only: tw_dataset
  implicit none
  private
  public :: use_up, dataset_client

  type, abstract, extends(list_verbs) :: dataset_client
  contains
    procedure :: new_dataset, add_dataset, get_dataset, view_dataset, take_dataset, describe_dataset
    procedure :: add_many, get_many, describe_many
  end type dataset_client

contains

  !> Starts a dataset. Each tensor is copied to the server as it is added, and may `wait` for room.
  subroutine new_dataset(self, dataset, wait, stat, errmsg)
    class(dataset_client), intent(in) :: self
    type(tw_dataset), intent(inout) :: dataset
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_options), target :: options
    integer(int64) :: id

    call dataset%close()
    if (.not. options%for_add(wait, stat=stat, errmsg=errmsg)) return
    if (succeeded(c_dataset_new(self%id, options%c, id), stat, errmsg)) call dataset%adopt(id)
  end subroutine new_dataset

  !> Publishes a dataset atomically, and closes it.
  subroutine add_dataset(self, name, dataset, wait, ttl, if_absent, if_version, version, stat, errmsg)
    class(dataset_client), intent(in) :: self
    character(*), intent(in) :: name
    type(tw_dataset), intent(inout) :: dataset
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer(int64), intent(in), optional :: if_version
    integer(int64), intent(inout), optional :: version
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_options), target :: options
    integer(int64) :: stored

    if (.not. options%for_add(wait, ttl, if_absent, if_version, stat, errmsg)) return
    if (succeeded(c_add_dataset(self%id, name, trimmed(name), dataset%id, options%c, stored), stat, errmsg)) then
      if (present(version)) version = stored
    end if
    call use_up(dataset)
  end subroutine add_dataset

  !> Closes a dataset that was being built. One that was read has been refused, and may be the only copy.
  subroutine use_up(dataset)
    type(tw_dataset), intent(inout) :: dataset
    integer(int64) :: version

    if (c_dataset_version(dataset%id, version) /= TW_OK) call dataset%close()
  end subroutine use_up

  subroutine get_dataset(self, name, dataset, tensors, select, dtype, wait, newer_than, stat, errmsg)
    class(dataset_client), intent(in) :: self
    character(*), intent(in) :: name
    type(tw_dataset), intent(inout) :: dataset
    character(*), intent(in), optional :: tensors(:)
    type(tw_slice), intent(in), optional :: select(:)
    integer, intent(in), optional :: dtype
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call read_dataset(self, name, ACCESS_GET, dataset, tensors, select, dtype, wait, newer_than, stat, errmsg)
  end subroutine get_dataset

  subroutine take_dataset(self, name, dataset, tensors, select, dtype, wait, newer_than, stat, errmsg)
    class(dataset_client), intent(in) :: self
    character(*), intent(in) :: name
    type(tw_dataset), intent(inout) :: dataset
    character(*), intent(in), optional :: tensors(:)
    type(tw_slice), intent(in), optional :: select(:)
    integer, intent(in), optional :: dtype
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call read_dataset(self, name, ACCESS_TAKE, dataset, tensors, select, dtype, wait, newer_than, stat, errmsg)
  end subroutine take_dataset

  !> Without a copy on the server's node, of the tensors that were written column-major.
  subroutine view_dataset(self, name, dataset, tensors, wait, newer_than, stat, errmsg)
    class(dataset_client), intent(in) :: self
    character(*), intent(in) :: name
    type(tw_dataset), intent(inout) :: dataset
    character(*), intent(in), optional :: tensors(:)
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call read_dataset(self, name, ACCESS_VIEW, dataset, tensors, wait=wait, newer_than=newer_than, stat=stat, errmsg=errmsg)
  end subroutine view_dataset

  !> A dataset without its payload.
  subroutine describe_dataset(self, name, dataset, wait, newer_than, stat, errmsg)
    class(dataset_client), intent(in) :: self
    character(*), intent(in) :: name
    type(tw_dataset), intent(inout) :: dataset
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call read_dataset(self, name, ACCESS_DESCRIBE, dataset, wait=wait, newer_than=newer_than, stat=stat, errmsg=errmsg)
  end subroutine describe_dataset

  subroutine read_dataset(self, name, access, dataset, tensors, select, dtype, wait, newer_than, stat, errmsg)
    class(dataset_client), intent(in) :: self
    character(*), intent(in) :: name
    integer(c_int32_t), intent(in) :: access
    type(tw_dataset), intent(inout) :: dataset
    character(*), intent(in), optional, target :: tensors(:)
    type(tw_slice), intent(in), optional :: select(:)
    integer, intent(in), optional :: dtype
    class(*), intent(in), optional :: wait
    integer(int64), intent(in), optional :: newer_than
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_options), target :: options
    type(c_text), allocatable, target :: picked(:)
    integer(int64) :: id

    if (.not. options%for_read(wait, newer_than, select, .true., dtype, stat, errmsg)) return
    options%c%layout = TW_COLUMN_MAJOR
    if (present(tensors)) then
      picked = texts_of(tensors)
      options%c%n_tensors = size(picked, kind=c_size_t)
      if (size(picked) == 0) then
        call refuse("tensors= names no tensor; describe_dataset reads attributes alone", stat, errmsg)
        return
      end if
      options%c%tensors = c_loc(picked)
    end if
    if (succeeded(c_read_dataset(self%id, name, trimmed(name), access, options%c, id), stat, errmsg)) call dataset%adopt(id)
  end subroutine read_dataset

  !> Publishes each tensor of a dataset as an entry of its own, in one round trip, and closes the dataset.
  subroutine add_many(self, dataset, results, wait, ttl, if_absent, stat, errmsg)
    class(dataset_client), intent(in) :: self
    type(tw_dataset), intent(inout) :: dataset
    integer, allocatable, intent(out), optional :: results(:)
    class(*), intent(in), optional :: wait, ttl
    logical, intent(in), optional :: if_absent
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_options), target :: options
    type(c_outcome), allocatable :: outcomes(:)
    integer(c_size_t) :: count

    if (.not. options%for_add(wait, ttl, if_absent, stat=stat, errmsg=errmsg)) return
    if (.not. succeeded(c_dataset_tensor_count(dataset%id, count), stat, errmsg)) return
    allocate (outcomes(count))
    if (succeeded(c_add_each(self%id, dataset%id, options%c, outcomes), stat, errmsg)) then
      call report(outcomes, results, stat, errmsg)
    end if
    call use_up(dataset)
  end subroutine add_many

  !> Gets many entries in one round trip. A tensor that was added by itself has its entry's name.
  subroutine get_many(self, names, datasets, results, select, dtype, wait, stat, errmsg)
    class(dataset_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    type(tw_dataset), allocatable, intent(inout) :: datasets(:)
    integer, allocatable, intent(out), optional :: results(:)
    type(tw_slice), intent(in), optional :: select(:)
    integer, intent(in), optional :: dtype
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call read_many(self, names, ACCESS_GET, datasets, results, select, dtype, wait, stat, errmsg)
  end subroutine get_many

  subroutine describe_many(self, names, datasets, results, wait, stat, errmsg)
    class(dataset_client), intent(in) :: self
    character(*), intent(in) :: names(:)
    type(tw_dataset), allocatable, intent(inout) :: datasets(:)
    integer, allocatable, intent(out), optional :: results(:)
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg

    call read_many(self, names, ACCESS_DESCRIBE, datasets, results, wait=wait, stat=stat, errmsg=errmsg)
  end subroutine describe_many

  subroutine read_many(self, names, access, datasets, results, select, dtype, wait, stat, errmsg)
    class(dataset_client), intent(in) :: self
    character(*), intent(in), target :: names(:)
    integer(c_int32_t), intent(in) :: access
    type(tw_dataset), allocatable, intent(inout) :: datasets(:)
    integer, allocatable, intent(out), optional :: results(:)
    type(tw_slice), intent(in), optional :: select(:)
    integer, intent(in), optional :: dtype
    class(*), intent(in), optional :: wait
    integer, intent(out), optional :: stat
    character(*), intent(inout), optional :: errmsg
    type(call_options), target :: options
    type(c_outcome), allocatable :: outcomes(:)
    integer :: at

    if (.not. options%for_read(wait, select=select, cast=.true., dtype=dtype, stat=stat, errmsg=errmsg)) return
    options%c%layout = TW_COLUMN_MAJOR
    allocate (outcomes(size(names)))
    if (.not. succeeded(c_read_many(self%id, texts_of(names), size(names, kind=c_size_t), access, options%c, outcomes), &
      stat, errmsg)) return
    if (allocated(datasets)) deallocate (datasets)
    allocate (datasets(size(names)))
    do at = 1, size(names)
      call datasets(at)%adopt(outcomes(at)%dataset)
    end do
    call report(outcomes, results, stat, errmsg)
  end subroutine read_many

  !> Gives each item's result or, if those are not asked for, fails with the first item that did.
  subroutine report(outcomes, results, stat, errmsg)
    type(c_outcome), intent(in) :: outcomes(:)
    integer, allocatable, intent(out), optional :: results(:)
    integer, intent(inout), optional :: stat
    character(*), intent(inout), optional :: errmsg
    integer :: at

    if (present(results)) then
      results = outcomes%result
      return
    end if
    do at = 1, size(outcomes)
      if (.not. succeeded(outcomes(at)%result, stat, errmsg)) return
    end do
  end subroutine report
end module tensorwell_dataset_verbs
